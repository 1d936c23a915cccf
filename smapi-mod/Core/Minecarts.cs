namespace StardewBench.Core;

/// <summary>The minecarts of minecarts.ts.</summary>
public static class Minecarts
{
    public const string Project = "Minecarts Project";

    /// <summary>By map, the tile of its cart.</summary>
    public static readonly IReadOnlyDictionary<string, Point> Carts = new Dictionary<string, Point>
    {
        ["BusStop"] = new(14, 3),
        ["Town"] = new(105, 79),
        [Mines.Entrance] = new(12, 10),
    };

    public static Minecart? On(string location) => Carts.TryGetValue(location, out Point cart) ? new(cart.X, cart.Y) : null;

    /// <summary>No exit is beside a cart, and no totem or knock-out leads from one stop's map to another's.</summary>
    internal static bool WasRidden(Player was, Player now) =>
        was.Location != now.Location && Carts.ContainsKey(now.Location) && Carts.TryGetValue(was.Location, out Point cart) && cart.IsWithin(1, new(was.X, was.Y));
}
