namespace StardewBench.Core;

/// <summary>The totems of totems.ts, and the use of one.</summary>
public static class Totems
{
    public const string Rain = "Rain Totem";

    /// <summary>The game warps, or speaks of the clouds, some seconds after the totem is raised. It may free the farmer in between.</summary>
    private const int EffectTicks = 360;

    public static bool IsTotem(string? item) => item is Rain or "Warp Totem: Farm" or "Warp Totem: Mountains" or "Warp Totem: Beach";

    /// <summary>A totem that has just left the bag was raised if that holds the farmer still, with no menu as at a sale or a gift.</summary>
    internal static bool WasRaised(string item, Player was, Player now) => IsTotem(item) && was.Free && now is { Free: false, Menu: null, Health: > 0 };

    internal static IEnumerable<Outcome?> Raise(IPlayer player, int slot)
    {
        var start = (player.Location, player.Tile);
        player.Use(slot, player.Tile);
        yield return null;
        bool raised = player.Phase != Phase.Free;
        bool Waits() => raised && player.Phase is Phase.Free or Phase.Busy && start == (player.Location, player.Tile);
        for (int tick = 0; tick < EffectTicks && Waits(); tick++) yield return null;
        foreach (var tick in Waiting.Rest(player).Concat(Menus.ReadThrough(player, MenuKind.Dialogue)).Concat(Menus.Finish(player))) yield return tick;
    }
}
