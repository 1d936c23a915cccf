using StardewValley.Locations;

namespace StardewBench.Adapter;

/// <summary>The game's locations by name, and its coordinates to and from the core's.</summary>
internal static class Places
{
    private static IEnumerable<GameLocation> Occupied => Company.Shadows.Select(shadow => shadow.Map).Prepend(Game1.player.currentLocation);

    /// <summary>The players' come first: a cutscene's is in no list of the game's.</summary>
    public static List<GameLocation> All()
    {
        List<GameLocation> all = Occupied.Concat(MineShaft.activeMines).ToList();
        Utility.ForEachLocation(location =>
        {
            all.Add(location);
            return true;
        });
        return all.Distinct<GameLocation>(ReferenceEqualityComparer.Instance).ToList();
    }

    /// <summary>Unlike the game's own look-up, this never generates a mine floor.</summary>
    public static GameLocation Named(string name) =>
        Occupied.FirstOrDefault(location => location.MapName() == name) ?? All().First(location => location.MapName() == name);

    /// <summary>The name that the protocol knows a location by.</summary>
    public static string MapName(this GameLocation location) => (location is AnimalHouse or Shed ? RealRanch.NameOf(location) : null) ?? location.NameOrUniqueName;

    public static Vector2 ToVector(this Point point) => new(point.X, point.Y);

    public static Point ToCore(this Vector2 vector) => new((int)vector.X, (int)vector.Y);

    public static Point ToCore(this Microsoft.Xna.Framework.Point point) => new(point.X, point.Y);
}
