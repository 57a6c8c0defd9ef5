import fc from 'fast-check';

fc.configureGlobal({ seed: 711 });
globalThis.IS_REACT_ACT_ENVIRONMENT = true;
