// What threads do for the reader.
export { readBlocks } from './blocks/read-blocks.ts';
export { sumBucket } from './blocks/sum-bucket.ts';
