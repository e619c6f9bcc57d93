/** Where the page leaves the large files of a first visit, for the service worker to take. */
export const ARRIVALS = 'playaid arrivals';
