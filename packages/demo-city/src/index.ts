export { type City, type CityOptions, generateCity } from './generate-city.ts';
export { type PlantedCity, type PlantedCityOptions, plantedCity } from './planted-city.ts';
export { type CityTables, toRows } from './tables.ts';
