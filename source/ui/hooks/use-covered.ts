import {createContext, use} from 'react';

export const CoveredContext = createContext(false);

/** Whether a dialog lies over this part of the screen, and has its keys and its cursor. */
export const useCovered = (): boolean => use(CoveredContext);
