using System.Globalization;

namespace StardewBench.Core;

/// <summary>The names of the mines' maps.</summary>
public static class Mines
{
    public const string Entrance = "Mine";

    private const string Floor = "UndergroundMine";

    public static string NameOf(int floor) => FormattableString.Invariant($"{Floor}{floor}");

    /// <summary>0 for the entrance, and null outside the mines.</summary>
    public static int? DepthOf(string location) =>
        location == Entrance ? 0
        : location.StartsWith(Floor, StringComparison.Ordinal) && int.TryParse(location.AsSpan(Floor.Length), NumberStyles.None, CultureInfo.InvariantCulture, out int floor) ? floor
        : null;
}
