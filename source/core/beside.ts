export { beside } from './lists.ts'; // MOVED
