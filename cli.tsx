export {FlowError} from './source/core/errors.js';
