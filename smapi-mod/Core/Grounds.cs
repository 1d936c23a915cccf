namespace StardewBench.Core;

/// <summary>What the core and the adapter share with grounds.ts and professions.ts.</summary>
public static class Grounds
{
    public const string ArtifactSpot = "Artifact Spot";
    public const string BrokenBridge = "Broken Bridge";
    public const int BridgeWood = 300;

    /// <summary>The ticks for which the button is held, for each step of a charge.</summary>
    public const int ChargeTicks = 36;

    /// <summary>What a tool's name begins with, by its upgrade level.</summary>
    public static readonly IReadOnlyList<string> Tiers = new[] { "", "Copper ", "Steel ", "Gold ", "Iridium " };

    public static readonly IReadOnlyList<string> Clumps = new[] { "Large Stump", "Large Log", "Boulder" };

    /// <summary>In English, by the game's number. Each skill has six: two of level 5, and two that follow each of those.</summary>
    public static readonly IReadOnlyList<string> Professions = new[]
    {
        "Rancher", "Tiller", "Coopmaster", "Shepherd", "Artisan", "Agriculturist",
        "Fisher", "Trapper", "Angler", "Pirate", "Mariner", "Luremaster",
        "Forester", "Gatherer", "Lumberjack", "Tapper", "Botanist", "Tracker",
        "Miner", "Geologist", "Blacksmith", "Prospector", "Excavator", "Gemologist",
        "Fighter", "Scout", "Brute", "Defender", "Acrobat", "Desperado",
    };

    /// <summary>The power that the item reaches when this much is asked for.</summary>
    internal static int PowerOf(Item? item, int asked) =>
        item?.Kind is ItemKind.Hoe or ItemKind.Can
            ? Math.Min(asked, Tiers.ToList().FindLastIndex(tier => item.Name.StartsWith(tier, StringComparison.Ordinal)))
            : 0;
}
