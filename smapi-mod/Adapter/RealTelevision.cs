using StardewValley.Locations;
using StardewValley.Objects;

namespace StardewBench.Adapter;

/// <summary>The farmhouse's television. The game itself asks for the channel, and teaches the dish.</summary>
internal static class RealTelevision
{
    /// <summary>The last tile of the first set that has floor beside it.</summary>
    public static Television? Of(GameLocation location, Func<Point, bool> isFloor)
    {
        if (SetsIn(location).FirstOrDefault() is not { } set) return null;
        Point corner = set.TileLocation.ToCore();
        IEnumerable<Point> tiles =
            from dy in Enumerable.Range(0, set.getTilesHigh())
            from dx in Enumerable.Range(0, set.getTilesWide())
            select new Point(corner.X + dx, corner.Y + dy);
        return tiles.Where(at => Enum.GetValues<Direction>().Any(side => isFloor(at.Step(side)))).Select(at => new Television(at.X, at.Y)).LastOrDefault();
    }

    /// <summary>A show is on while the open dialogue leads to a set's next scene.</summary>
    public static string? ChannelOn(GameLocation location) =>
        Game1.afterDialogues?.Target is TV set && SetsIn(location).Contains(set)
            ? Names.TvChannel.Get<int>(set) switch
            {
                TV.weatherChannel => "Weather Report",
                TV.cookingChannel => "The Queen of Sauce",
                _ => null,
            }
            : null;

    private static IEnumerable<TV> SetsIn(GameLocation location) => location is FarmHouse ? location.furniture.OfType<TV>() : Enumerable.Empty<TV>();
}
