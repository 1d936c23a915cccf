/** The channels that are modelled, as the television's question names them. A rerun's choice has more after it. */
export const WEATHER_REPORT = 'Weather Report';
export const QUEEN_OF_SAUCE = 'The Queen of Sauce';
export const CHANNELS = [WEATHER_REPORT, QUEEN_OF_SAUCE] as const;
