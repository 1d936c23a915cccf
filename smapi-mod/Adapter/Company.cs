using GameMonster = StardewValley.Monsters.Monster;

namespace StardewBench.Adapter;

/// <summary>The two things that the game must be told of companions: monsters go for them, and their floors are in use.</summary>
internal static class Company
{
    private static Party? party;

    public static IEnumerable<RealShadow> Shadows => party?.Companions.Select(companion => (RealShadow)companion.Shadow) ?? Array.Empty<RealShadow>();

    /// <summary>Waits for the first companion, so that a person's game is not patched before then.</summary>
    public static void Install(Party players)
    {
        if (party is not null) return;
        Names.FindPlayer.After(Nearest);
        Names.NoticePlayer.After(Notice);
        Names.ClearMines.Before(UnlessInUse);
        party = players;
    }

    /// <summary>The farmer whom an edit names.</summary>
    public static Farmer Called(string? id) => Shadows.FirstOrDefault(shadow => shadow.Who.Name == id)?.Who ?? Game1.player;

    private static void Nearest(GameMonster __instance, ref Farmer __result)
    {
        float Distance(Farmer? who) =>
            who is not null && who.currentLocation == __instance.currentLocation ? Vector2.DistanceSquared(who.Position, __instance.Position) : float.MaxValue;
        foreach (RealShadow shadow in Shadows)
        {
            if (Distance(shadow.Who) < Distance(__result)) __result = shadow.Who;
        }
    }

    /// <summary>The game looks only among the map's real farmers, and a crab that notices nobody stays in its shell.</summary>
    private static void Notice(NPC __instance, int __0, ref bool __result) =>
        __result = __result || (__instance is GameMonster && Shadows.Any(shadow =>
            shadow.Map == __instance.currentLocation && shadow.Who.TilePoint.ToCore().IsWithin(__0, __instance.TilePoint.ToCore())));

    private static bool UnlessInUse() => !Shadows.Any(shadow => shadow.Map is StardewValley.Locations.MineShaft);
}
