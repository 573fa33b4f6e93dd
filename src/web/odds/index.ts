export { LiveOdds } from "./live-odds.tsx";
export { MusterOdds } from "./muster-odds.tsx";
export { Suggestions } from "./suggestions.tsx";
