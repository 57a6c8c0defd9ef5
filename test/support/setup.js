import fc from 'fast-check';
import React from 'react';

fc.configureGlobal({ seed: 711 });
globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// React's development build captures a stack for each element until it has counted 10,000 in a second, which is a
// quarter of the cost of drawing. The stacks only adorn its warnings, so the count is held above that limit.
Object.defineProperty(
	React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
	'recentlyCreatedOwnerStacks',
	{ get: () => Number.POSITIVE_INFINITY, set() {}, configurable: true },
);

// It also records each render for a browser's profiler, unless this function is missing when Ink is loaded.
console.timeStamp = undefined;
