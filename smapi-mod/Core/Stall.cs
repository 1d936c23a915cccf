namespace StardewBench.Core;

/// <summary>The Egg Festival's stall. An episode plays no festival, so the game's own shop is offered where and when the simulator has it.</summary>
public static class Stall
{
    public const string Shop = "Festival_EggFestival_Pierre";

    private const string Town = "Town";
    private const int Day = 13;
    private const int Opens = 900;
    private const int Closes = 1400;

    private static readonly Point Counter = new(30, 55);

    /// <summary>The map, with the stall's counter if it stands there today.</summary>
    internal static GameMap Pitch(IGame game, string location)
    {
        GameMap map = game.ReadMap(location);
        return IsOn(game, location) ? map with { Spots = map.Spots.Append(new(SpotKind.Counter, Counter.X, Counter.Y)).ToList() } : map;
    }

    internal static bool IsAt(IGame game, string location, Point tile) => tile == Counter && IsOn(game, location);

    internal static IEnumerable<Outcome?> Open(IGame game, IPlayer player)
    {
        if (player is Companion) return new[] { Outcome.Blocked(Reason.FarmerOnly) };
        if (game.ReadWorld().Time is < Opens or >= Closes) return new[] { Outcome.Blocked(Reason.Closed, $"Pierre serves from {Opens} to {Closes}.") };
        game.OpenShop(Shop);
        return Menus.Finish(player).Prepend(null);
    }

    private static bool IsOn(IGame game, string location) => location == Town && game.ReadWorld() is { Season: Season.Spring, Day: Day };
}
