import { useEffect, useState } from 'react';

const FRAME_MS = 33;

/** Runs from 0 to 1 over some time, afresh for each new subject. With no subject, or at 1, no timer runs. */
export function useAnimation(subject: object | undefined, milliseconds: number): number {
	const [frame, setFrame] = useState({ subject, progress: 0 });
	useEffect(() => {
		if (!subject) return;
		const start = performance.now();
		const timer = setInterval(() => {
			const progress = Math.min(1, (performance.now() - start) / milliseconds);
			if (progress === 1) clearInterval(timer);
			setFrame({ subject, progress });
		}, FRAME_MS);
		return () => clearInterval(timer);
	}, [subject, milliseconds]);
	return frame.subject === subject ? frame.progress : 0;
}

/** Calls back once, some time after each new subject appears. The callback must keep its identity. */
export function useDelay(subject: object | undefined, milliseconds: number, callback: () => void): void {
	useEffect(() => {
		if (!subject) return;
		const timer = setTimeout(callback, milliseconds);
		return () => clearTimeout(timer);
	}, [subject, milliseconds, callback]);
}
