export {FlowError} from './core/errors.js';
