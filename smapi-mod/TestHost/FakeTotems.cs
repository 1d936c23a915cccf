namespace StardewBench.TestHost;

/// <summary>The Farm's totem and the Rain Totem. As in the game, one leaves the bag at once and works some time later.</summary>
internal static class FakeTotems
{
    private const int Ticks = 120;

    public static IEnumerable<Phase> Raise(FakeFarm farm, FakeFarmer farmer, int slot)
    {
        bool rain = farmer.Bag.Spend(slot).Name == Totems.Rain;
        if (rain) farm.Forecast = new(farm.Forecast.Skip(1).Prepend(Weather.Rain));
        for (int tick = 0; tick < Ticks; tick++) yield return Phase.Busy;
        if (rain) farmer.Open = new(new[] { "Clouds are gathering." });
        else farmer.Place("Farm", new(48, 10));
    }
}
