import {createContext, use} from 'react';

export type Size = {columns: number; rows: number};

export const SizeContext = createContext<Size>({columns: 80, rows: 24});

export const useSize = (): Size => use(SizeContext);
