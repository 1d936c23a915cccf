import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import { SEASONS, type Season, type Weather } from '../../../../harness/contract/protocol/state.js';
import { draw } from '../../../base/random.js';
import { rules } from './rules.js';

const DAYS_IN_SEASON = 28;
const DAWN_HOUR = 6;

export interface GameDate {
  readonly season: Season;
  readonly day: number;
  readonly year: number;
}

export function daysPlayedOn({ season, day, year }: GameDate): number {
  return ((year - 1) * SEASONS.length + SEASONS.indexOf(season)) * DAYS_IN_SEASON + day;
}

export function dateOf(daysPlayed: number): GameDate {
  const seasons = Math.floor((daysPlayed - 1) / DAYS_IN_SEASON);
  return {
    day: daysPlayed - seasons * DAYS_IN_SEASON,
    season: SEASONS[seasons % SEASONS.length] ?? 'spring',
    year: Math.floor(seasons / SEASONS.length) + 1,
  };
}

/** What the clock shows after running for so many ticks from dawn. */
export function timeAfter(ticks: number): number {
  const steps = Math.floor(ticks / TICKS_PER_TEN_MINUTES);
  return (DAWN_HOUR + Math.floor(steps / 6)) * 100 + (steps % 6) * 10;
}

/** The ticks from dawn until the clock shows `time`. */
export function ticksUntil(time: number): number {
  return ((Math.floor(time / 100) - DAWN_HOUR) * 6 + (time % 100) / 10) * TICKS_PER_TEN_MINUTES;
}

export function isWet(weather: Weather): boolean {
  return weather === 'rain' || weather === 'storm';
}

/** The weather of a day that has the same in every game. */
export function fixedWeatherOn(daysPlayed: number): Weather | undefined {
  const { firstDays, fixedWeather } = rules();
  const { season, day } = dateOf(daysPlayed);
  return (
    firstDays[daysPlayed - 1] ??
    fixedWeather.find((rule) => rule.season === season && rule.day === day)?.weather
  );
}

export function weatherOn(seed: number, daysPlayed: number): Weather {
  const { rainChance, snowChance } = rules();
  const { season, day } = dateOf(daysPlayed);
  const fixed = fixedWeatherOn(daysPlayed);
  if (fixed) return fixed;
  const roll = draw(seed, daysPlayed, 'weather');
  if (roll < rainChance[season].base + rainChance[season].perDay * day) return 'rain';
  return season === 'winter' && roll < snowChance ? 'snow' : 'sun';
}

/** The same all day, for every player. */
export function luckOn(seed: number, daysPlayed: number): number {
  return (2 * draw(seed, daysPlayed, 'luck') - 1) * rules().dailyLuck;
}
