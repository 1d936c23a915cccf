using StardewValley.Network;

namespace StardewBench.Adapter;

/// <summary>What the episode decides about each day: its weather and the seed of its randomness.</summary>
internal static class Mornings
{
    public static Queue<Weather> Forecast { get; set; } = new();

    public static long Seed { get; set; }

    private static LocationWeather Outdoors => Game1.getFarm().GetWeather();

    public static void Install() => Names.MorningWeather.After(Dawn);

    /// <summary>
    /// Hashed, since near seeds are not independent. The draws of .NET's generator step evenly from one seed to the next,
    /// and the game divides a farm's id by 2 for its drops and by 100 for its luck.
    /// </summary>
    public static int SeedOf(string purpose) => Game1.hash.GetDeterministicHashCode($"{Seed} {purpose}");

    public static void Reseed() => Game1.random = new Random(SeedOf($"day {WorldDate.Now().TotalDays}"));

    public static Weather ReadWeather() => Outdoors switch
    {
        { IsLightning: true } => Weather.Storm,
        { IsRaining: true } => Weather.Rain,
        { IsSnowing: true } => Weather.Snow,
        { IsDebrisWeather: true } => Weather.Wind,
        _ => Weather.Sun,
    };

    /// <summary>Tomorrow's weather: the episode's own if it has set one, and otherwise what the television would say.</summary>
    public static Weather ReadForecast() => Forecast.TryPeek(out Weather decided) ? decided : ReadOwnForecast();

    /// <summary>A Rain Totem that has worked in the game overrules the episode's forecast for tomorrow.</summary>
    public static void YieldToRainTotem()
    {
        if (Forecast.Count > 0 && ReadOwnForecast() == Weather.Rain) Forecast = new(Forecast.Skip(1).Prepend(Weather.Rain));
    }

    private static Weather ReadOwnForecast()
    {
        WorldDate tomorrow = WorldDate.ForDaysPlayed(WorldDate.Now().TotalDays + 1);
        return Game1.getWeatherModificationsForDate(tomorrow, Game1.weatherForTomorrow) switch
        {
            "Storm" => Weather.Storm,
            "Rain" or "GreenRain" => Weather.Rain,
            "Snow" => Weather.Snow,
            "Wind" => Weather.Wind,
            _ => Weather.Sun,
        };
    }

    /// <summary>The game keeps today's weather twice: per region, and in older fields that much of it still reads.</summary>
    public static void SetWeather(Weather weather)
    {
        LocationWeather outdoors = Outdoors;
        outdoors.Weather = weather.ToString();
        Game1.isRaining = outdoors.IsRaining = weather is Weather.Rain or Weather.Storm;
        Game1.isLightning = outdoors.IsLightning = weather == Weather.Storm;
        Game1.isSnowing = outdoors.IsSnowing = weather == Weather.Snow;
        Game1.isDebrisWeather = outdoors.IsDebrisWeather = weather == Weather.Wind;
        Game1.isGreenRain = outdoors.IsGreenRain = false;
        Game1.updateWeatherIcon();
    }

    /// <summary>Runs in the night, once the game has chosen the weather and before its rain waters anything.</summary>
    private static void Dawn()
    {
        if (Forecast.TryDequeue(out Weather weather)) SetWeather(weather);
        Reseed();
        TeachFurnace(Game1.player);
        if (Cutscenes.Held) Lessons.Give(Game1.player);
    }

    /// <summary>Clint's visit never plays in an episode, so its recipe comes overnight as in the simulator.</summary>
    private static void TeachFurnace(Farmer who)
    {
        // Ore that an edit put in the bag has set no flag.
        if (who.hasOrWillReceiveMail("copperFound") || who.Items.ContainsId("(O)378")) Recipes.Teach(who, "Furnace");
    }
}
