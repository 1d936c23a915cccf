namespace StardewBench.Adapter;

/// <summary>The game's locations by name, and its coordinates to and from the core's.</summary>
internal static class Places
{
    /// <summary>The farmer's comes first: a cutscene's or a mine floor's is in no list of the game's.</summary>
    public static List<GameLocation> All()
    {
        var all = new List<GameLocation> { Game1.player.currentLocation };
        Utility.ForEachLocation(location =>
        {
            if (location != all[0]) all.Add(location);
            return true;
        });
        return all;
    }

    /// <summary>Unlike the game's own look-up, this never generates a mine floor.</summary>
    public static GameLocation Named(string name) =>
        Game1.player.currentLocation.NameOrUniqueName == name ? Game1.player.currentLocation : All().First(location => location.NameOrUniqueName == name);

    public static Vector2 ToVector(this Point point) => new(point.X, point.Y);

    public static Point ToCore(this Vector2 vector) => new((int)vector.X, (int)vector.Y);

    public static Point ToCore(this Microsoft.Xna.Framework.Point point) => new(point.X, point.Y);
}
