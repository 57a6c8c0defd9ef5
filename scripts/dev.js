// `npm run dev` has Node run this again whenever the source changes: it rebuilds, and starts the program.
import './prepare.js';

process.env.LUCKY_DICE_DEBUG = '1';
await import('../dist/cli.js');
