import { type Categories, InputError, shownId } from '@convene/core';

/** Names of places where people live. Shops and services with such a word in their name are not homes. */
const RESIDENCE =
  /\b(residences?|residential|homes?|apartments?|condo(minium)?s?|dorms?|dormitor(y|ies)|housing|assisted living|trailer park|(fraternity|sorority|private) house)\b|^(house|flat|duplex)$/i;
const ONLY_NAMED_LIKE_ONE = /\b(stores?|shops?|services?|restaurants?|funeral|improvement|goods|decor|furniture)\b/i;

/** Names of workplaces and of transport stops, lines and vehicles. */
const OFFICE = /\b(offices?|coworking|tech startup|conference room|factory|workplace)\b|^work$/i;
const TRANSPORT =
  /\b(airports?|subway|metro|trains?|trams?|bus|rail(way)?|ferry|taxi|terminal|heliport|transit|transportation service|(gas|petrol) station|rental car|moving target|general travel|travel lounge|travel-other|rest area|toll)\b|^(station|platform|plane|road|intersection|tunnel|parking)$/i;
/** Hotels share this first level with transport, so the name counts only where nothing finer is known. */
const UNSPECIFIED_TRAVEL = /^(travel|transport(ation)?|travel (&|and) transport(ation)?)$/i;

export function namesResidence(name: string): boolean {
  return RESIDENCE.test(name) && !ONLY_NAMED_LIKE_ONE.test(name);
}

export function namesOfficeOrTransport(name: string): boolean {
  return OFFICE.test(name) || TRANSPORT.test(name);
}

export function namesUnspecifiedTravel(name: string): boolean {
  return UNSPECIFIED_TRAVEL.test(name);
}

/** 1 for each category that passes `test`, or lies below one that does. */
export function markSubtrees({ parent }: Categories, test: (category: number) => boolean): Uint8Array {
  const marked = new Uint8Array(parent.length);
  for (let category = 0; category < parent.length; category++) {
    marked[category] = Number((parent[category] >= 0 && marked[parent[category]] === 1) || test(category));
  }
  return marked;
}

/** Whether `typed` is the category's name, or the end of its path such as `Food > Bakery`. Case does not matter. */
export function isCalled({ names, parent }: Categories, category: number, typed: string): boolean {
  let node = category;
  for (const step of typed.split('>').reverse()) {
    if (node < 0 || names[node].toLowerCase() !== step.trim().toLowerCase()) return false;
    node = parent[node];
  }
  return true;
}

const NAMES_OFFERED = 12;

/** 1 for each category at or below one of those typed. A name that matches none is refused, since it may be a slip. */
export function categoriesCalled(categories: Categories, typed: readonly string[]): Uint8Array {
  const { names, parent } = categories;
  const unknown = typed.find((name) => !names.some((_, category) => isCalled(categories, category, name)));
  if (unknown !== undefined) {
    const firstLevel = names.filter((_, category) => parent[category] < 0).slice(0, NAMES_OFFERED);
    const known =
      firstLevel.length > 0 ? `Some that are: ${firstLevel.map(shownId).join(', ')}` : 'It has no categories';
    throw new InputError(`The category ${JSON.stringify(unknown)} is not in the input. ${known}.`);
  }
  return markSubtrees(categories, (category) => typed.some((name) => isCalled(categories, category, name)));
}
