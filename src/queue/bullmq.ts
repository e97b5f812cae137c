// The build bundles this package's code into this file. As a dependency it would bring msgpackr-extract, whose
// install script makes pnpm refuse the install. See scripts/vendor.mjs.
export { Queue, QueueEvents, Worker } from 'bullmq';
