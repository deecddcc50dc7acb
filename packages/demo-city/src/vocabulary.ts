export interface Kind {
  readonly name: string;
  /** Paths below `name`, the commonest first. */
  readonly types: readonly string[];
  /** Visits begin from the first hour up to the second. */
  readonly hours: readonly [number, number];
}

const kind = (name: string, hours: [number, number], types: string): Kind => ({
  name,
  hours,
  types: types.split(', '),
});

/** The places that people choose by taste. `TASTES` has a column for each. */
export const LEISURE: readonly Kind[] = [
  kind(
    'Food',
    [8, 22],
    'Café, Bakery, Restaurant > Pizzeria, Restaurant > Noodle House, Restaurant > Bistro, Restaurant > Grill, ' +
      'Restaurant > Curry House, Dessert Shop > Ice Cream Parlour, Tea Room',
  ),
  kind(
    'Nightlife Spot',
    [19, 24],
    'Bar > Pub, Bar > Cocktail Bar, Bar > Wine Bar, Nightclub, Brewery, Bar > Karaoke Bar',
  ),
  kind(
    'Arts & Entertainment',
    [13, 22],
    'Gallery, Cinema, Performing Arts > Theatre, Music Venue > Jazz Club, Museum > History Museum, ' +
      'Music Venue > Concert Hall, Museum > Science Museum, Performing Arts > Comedy Club',
  ),
  kind('Outdoors & Recreation', [7, 20], 'Park, Sports > Gym, Garden, Sports > Pool, Sports > Climbing Wall, Trail'),
  kind(
    'Shop & Service',
    [9, 20],
    'Food Shop > Grocery, Bookshop, Clothing > Boutique, Food Shop > Market, Record Shop, Clothing > Vintage Shop, Bike Shop',
  ),
];
export const OUTDOORS = 3;

export const OFFICE = kind('Professional & Other Places', [8, 10], 'Office, Office > Coworking Space');
export const STOP = kind('Travel & Transport', [7, 19], 'Bus Stop, Tram Stop, Metro Station');
export const HOME = kind('Residence', [18, 24], 'Home (private)');

/** How much each type of person likes each of `LEISURE`: gourmets, night owls, art lovers, athletes and browsers. */
export const TASTES: readonly (readonly number[])[] = [
  [12, 2, 1, 1, 2],
  [3, 12, 2, 0.5, 1],
  [3, 1, 12, 1, 2],
  [2, 0.5, 0.5, 12, 1],
  [3, 1, 1, 1, 10],
];

/** How likely an outing is on each day from Monday. */
export const HABITS: readonly (readonly number[])[] = [
  [0.3, 0.3, 0.3, 0.5, 2, 8, 7],
  [0.2, 0.2, 0.5, 3, 8, 7, 0.5],
  [4, 4, 4, 4, 3, 0.4, 0.3],
  [0.4, 6, 0.5, 6, 0.5, 1, 3],
  [6, 0.5, 6, 0.5, 3, 1, 0.4],
];

export const LANGUAGES = ['en', 'es', 'fr', 'de'];
export const LANGUAGE_SHARES = [60, 20, 12, 8];
export const TEAMS = ['design', 'engineering', 'finance', 'operations', 'research', 'sales', 'support'];

const words = (text: string) => text.split(' ');
export const SLOTS = ['Tue 19:30', 'Thu 19:30', 'Sat 18:00', 'Sun 12:30'];
export const INTERESTS = words(
  'cinema baking cycling novels jazz gardening chess climbing photography dancing science sailing',
);
export const PLACE_STEMS = words(
  'Alder Brick Candle Dyers Elm Ferry Glass Heron Iron Kiln Linen Mill Orchard Rope Salt',
);
export const PLACE_ENDINGS = words('Hill Quarter Fields Gate Cross Green Yards Heights');
export const ADJECTIVES = words(
  'Amber Blue Copper Crooked Early Golden Green Hidden Little Lucky Merry Northern Old Painted Paper Quiet Silver ' +
    'Sleepy Tall Velvet Wandering Wild',
);
export const NOUNS = words(
  'Acorn Anchor Badger Bell Comet Compass Fern Finch Harbour Kettle Kite Ladder Lantern Meadow Moon Otter Pear ' +
    'Pebble Sparrow Thimble Tide Willow Window',
);
