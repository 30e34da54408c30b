const UNITS: [name: string, seconds: number][] = [
	['d', 86_400],
	['h', 3600],
	['min', 60],
];

export function age(timestamp: string, now = Date.now()): string {
	const seconds = (now - Date.parse(timestamp)) / 1000;
	if (Number.isNaN(seconds)) return 'at an unknown time';
	const unit = UNITS.find(([, size]) => seconds >= size);
	return unit ? `${Math.floor(seconds / unit[1])} ${unit[0]} ago` : 'just now';
}

export const duration = (ms: number): string => `${ms < 9950 ? (ms / 1000).toFixed(1) : Math.round(ms / 1000)} s`;
