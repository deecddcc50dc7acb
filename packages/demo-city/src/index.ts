export { generateCity } from './generate-city.ts';
export { plantedCity } from './planted-city.ts';
export { toRows } from './tables.ts';
