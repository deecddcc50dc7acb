export { generateCity } from './generate-city.ts';
export { plantedCity } from './planted-city.ts';
