using System.Globalization;

namespace StardewBench.Core;

/// <summary>The names of the mines' maps, and what is used there.</summary>
public static class Mines
{
    public const string Entrance = "Mine";

    public const string LiftMenu = "Lift";
    public const int LiftStep = 5;

    private const string Floor = "UndergroundMine";

    public static string NameOf(int floor) => FormattableString.Invariant($"{Floor}{floor}");

    public static bool IsBomb(string item) => item is "Cherry Bomb" or "Bomb" or "Mega Bomb";

    /// <summary>A ladder leads one floor down, so only the lift joins two of its stops.</summary>
    public static bool IsRide(string from, string to) => DepthOf(from) % LiftStep == 0 && DepthOf(to) % LiftStep == 0;

    /// <summary>0 for the entrance, and null outside the mines.</summary>
    public static int? DepthOf(string location) =>
        location == Entrance ? 0
        : location.StartsWith(Floor, StringComparison.Ordinal) && int.TryParse(location.AsSpan(Floor.Length), NumberStyles.None, CultureInfo.InvariantCulture, out int floor) ? floor
        : null;
}
