namespace StardewBench.TestHost;

/// <summary>The minecarts, which only an edit for Joja's project repairs. They list their stops in another order than the simulator's.</summary>
internal static class FakeCarts
{
    private static readonly (string Label, string Map)[] Stops = { ("Mines", Mines.Entrance), ("Town", "Town"), ("Bus Stop", "BusStop") };

    public static FakeMenu Ask(FakeFarm farm, string from, Action<Exit> warp)
    {
        if (farm.Shops.ReadOrders().GetValueOrDefault(Minecarts.Project) is not { Due: null }) return new(new[] { "Out of order." });
        var stops = Stops.Where(stop => stop.Map != from).ToArray();
        void Ride(int choice)
        {
            if (choice == stops.Length) return;
            Point cart = Minecarts.Carts[stops[choice].Map];
            warp(new(ExitKind.Door, 0, 0, stops[choice].Map, cart.X, cart.Y + 1, null));
        }
        return new(new[] { "Choose destination:" }, stops.Select(stop => stop.Label).Append("Cancel").ToArray()) { OnChosen = Ride };
    }
}
