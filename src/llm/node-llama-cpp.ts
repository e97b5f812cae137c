// The build bundles this package's code into this file, and package.json names only its CPU and Metal binaries.
// As a dependency it would bring 700 MB of other GPUs' binaries and of source. See scripts/vendor.mjs.
export type {
  ChatWrapper,
  CustomBatchingPrioritizationStrategy,
  EvaluationPriority,
  Llama,
  LlamaContextSequence,
  LlamaModel,
  Token,
} from 'node-llama-cpp';
export {
  getLlama,
  getLlamaGpuTypes,
  getModuleVersion,
  LlamaGrammarEvaluationState,
  LlamaLogLevel,
  readGgufFileInfo,
  resolveChatWrapper,
  resolveModelFile,
} from 'node-llama-cpp';
