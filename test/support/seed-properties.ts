import fc from 'fast-check';

// Property tests are repeatable. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2027) });
