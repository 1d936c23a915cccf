namespace StardewBench.Core;

/// <summary>Questions that the core answers from a game's records.</summary>
internal static class Lookups
{
    /// <summary>A few names, such as a shopkeeper's, stand on more than one map. The first map counts.</summary>
    public static Dictionary<string, Villager> AllVillagers(this IGame game) =>
        new(game.MapNames.SelectMany(game.ReadVillagers).DistinctBy(villager => villager.Key));

    public static string? VillagerAt(this IGame game, string location, Point at) =>
        game.ReadVillagers(location).FirstOrDefault(villager => new Point(villager.Value.X, villager.Value.Y) == at).Key;

    /// <summary>Land with nothing and no villager in the way.</summary>
    public static bool IsFree(this IGame game, string location, Point at) =>
        game.ReadMap(location).GroundAt(at) is Ground.Diggable or Ground.Firm
        && game.ReadTile(location, at) is not { Blocked: true }
        && game.VillagerAt(location, at) is null;
}
