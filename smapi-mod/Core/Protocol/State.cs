using System.Text.Json.Serialization;

namespace StardewBench.Core;

// What the core adds to the records of Generated/State.g.cs. None of it goes on the wire, or makes two records unequal.

public sealed partial record GameMap
{
    /// <summary>Off the map is wall.</summary>
    public char GroundAt(Point at) =>
        at.Y >= 0 && at.Y < Rows.Count && at.X >= 0 && at.X < Rows[at.Y].Length ? Rows[at.Y][at.X] : Ground.Wall;

    public bool Has(ExitKind kind, Point at) => ExitAt(kind, at) is not null;

    public Exit? ExitAt(ExitKind kind, Point at) => Exits.FirstOrDefault(exit => exit.Kind == kind && new Point(exit.X, exit.Y) == at);

    public bool Has(SpotKind kind, Point at) => Spots.Contains(new(kind, at.X, at.Y));
}

public sealed partial record Blueprint
{
    public IEnumerable<Point> WallsAt(Point corner) => Enumerable.Range(0, Width * Height).Select(n => new Point(corner.X + n % Width, corner.Y + n / Width));

    /// <summary>The walls, and the ground before them that must stay open.</summary>
    public IEnumerable<Point> SiteAt(Point corner) => WallsAt(corner).Concat(Apron.Select(offset => new Point(corner.X + offset[0], corner.Y + offset[1])));
}

public sealed partial record Thing
{
    /// <summary>Someone put it there, so removing it clears nothing. Only the counters need this.</summary>
    [JsonIgnore]
    public bool Placed { get; init; }

    /// <summary>For a clump, its top left tile. Only the counters need this, to count it once.</summary>
    [JsonIgnore]
    public Point? Corner { get; init; }
}

public sealed partial record Monster
{
    /// <summary>A blow would not hurt it now. Only an attack needs this.</summary>
    [JsonIgnore]
    public bool Shielded { get; init; }
}
