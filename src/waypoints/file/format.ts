export const FORMAT = 'polku-waypoints';
export const VERSION = 1;
