import { counted, numeral } from "../problems/words.ts";
import { DAYS_IN_MONTH, DAYS_IN_WEEK } from "../troops/cost.ts";

/** A campaign opens on day 0, which is the first day of month 1. */
export function dateOf(day: number): { readonly month: number; readonly dayOfMonth: number } {
  return { month: Math.floor(day / DAYS_IN_MONTH) + 1, dayOfMonth: (day % DAYS_IN_MONTH) + 1 };
}

/** `Month 2, day 15`. */
export function formatDate(day: number): string {
  const { month, dayOfMonth } = dateOf(day);
  return `Month ${numeral(month)}, day ${dayOfMonth}`;
}

/** `2 months`, `3 weeks`, `10 days`. */
export function formatDays(days: number): string {
  if (days > 0 && days % DAYS_IN_MONTH === 0) return counted(days / DAYS_IN_MONTH, "month");
  return days > 0 && days % DAYS_IN_WEEK === 0 ? counted(days / DAYS_IN_WEEK, "week") : counted(days, "day");
}

/** A monthly income comes in day by day, in whole copper, and to the same total however the days are counted off. */
export function incomeBetween(monthly: number, from: number, to: number): number {
  const part = (day: number): number => Math.floor((monthly * (day % DAYS_IN_MONTH)) / DAYS_IN_MONTH);
  return monthly * (dateOf(to).month - dateOf(from).month) + part(to) - part(from);
}
