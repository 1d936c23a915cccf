namespace StardewBench.Core;

/// <summary>What the ledger remembers of mining and digging, so that it can say how an item or a kill came about.</summary>
internal sealed class Spoils
{
    /// <summary>The radius of the largest blast, from a tile beside the player.</summary>
    private const int BlastReach = 9;
    private const int FuseTicks = 180;
    private const int GatheringTicks = 300;

    /// <summary>A blast's drops lie far apart.</summary>
    private const int BlastGatheringTicks = 1200;

    private static readonly string[] WeedDrops = { "Fiber", "Mixed Seeds", "Mixed Flower Seeds" };

    private (string Bomb, string Location, Point At, long Tick)? fuse;
    private Source? source;

    /// <summary>The bomb that is burning, or has only just gone off.</summary>
    public string? Bomb => fuse?.Bomb;

    /// <summary>The tiles that a lit bomb can change, wherever the player has run.</summary>
    public IEnumerable<(string Location, Point At)> Watched => fuse is not { } lit
        ? Array.Empty<(string, Point)>()
        : from dx in Enumerable.Range(-BlastReach, 2 * BlastReach + 1)
          from dy in Enumerable.Range(-BlastReach, 2 * BlastReach + 1)
          select (lit.Location, new Point(lit.At.X + dx, lit.At.Y + dy));

    public void Clear() => (fuse, source) = (null, null);

    public void Burn(long tick)
    {
        if (tick - fuse?.Tick > FuseTicks) fuse = null;
    }

    public void Lit(string bomb, Player player, long tick) => fuse = (bomb, player.Location, new(player.X, player.Y), tick);

    /// <summary>A tile of a floor has changed.</summary>
    public void Worked(Tile? was, Tile? now, long tick)
    {
        bool broken = was?.Thing?.Kind == ThingKind.Stone && now?.Thing?.Kind != ThingKind.Stone;
        if (!broken && (was?.Soil is not null || now?.Soil is null)) return;
        source = fuse is null ? new(broken ? "mined" : "dug", tick + GatheringTicks) : new("blasted", tick + BlastGatheringTicks);
    }

    /// <summary>Elsewhere only a hoe's finds are counted, and what falls from debris is none of them. One charged swing can both dig and cut weeds.</summary>
    public void WorkedAboveGround(IEnumerable<(Tile? Was, Tile? Now)> tiles, long tick)
    {
        (bool dug, bool weeded, bool broken) = (false, false, false);
        foreach ((Tile? was, Tile? now) in tiles)
        {
            if (was?.Soil is null && now?.Soil is not null) dug = true;
            else if (was?.Thing is not { } thing || now?.Thing?.Name == thing.Name) continue;
            else if (thing.Kind == ThingKind.Weeds) weeded = true;
            else broken = true;
        }
        if (dug && !broken) source = new("dug", tick + GatheringTicks, weeded);
        else if (weeded || broken) source = null;
    }

    /// <summary>What reaches a bag next is the monster's, unless the same blast broke stones.</summary>
    public void Slain()
    {
        if (fuse is null) source = null;
    }

    /// <summary>The work that brought an item which has just reached a bag.</summary>
    public string? DeedFor(string item, long tick) =>
        source is { } work && tick <= work.Until && !(work.AmongWeeds && WeedDrops.Contains(item)) ? work.Deed : null;

    private sealed record Source(string Deed, long Until, bool AmongWeeds = false);
}
