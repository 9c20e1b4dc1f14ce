/** Whether the visitor has asked for less motion or less data, so that nothing starts by itself. */
export const calm = matchMedia("(prefers-reduced-motion: reduce)").matches || Boolean(navigator.connection?.saveData);
