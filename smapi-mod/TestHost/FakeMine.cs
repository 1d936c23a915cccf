namespace StardewBench.TestHost;

/// <summary>The fake world's monsters: slimes, which creep over anything toward the nearest player.</summary>
internal sealed class FakeMine
{
    private const string Slime = "Green Slime";
    private const int Sight = 6;
    private const int StepTicks = 36;
    private const int Damage = 5;

    private readonly Dictionary<string, Monster> monsters = new();
    private readonly Dictionary<string, int> ticks = new();
    private int born;

    public List<FakeFarmer> Shadows { get; } = new();

    public Dictionary<string, Monster> On(string location) => new(monsters.Where(entry => entry.Value.Location == location));

    public int ThreatAt(string location, Point at) => On(location).Values.Any(monster => TileOf(monster) == at) ? Damage : 0;

    public void Stock(string location, IReadOnlyList<string> names, Queue<Point> room)
    {
        if (names.FirstOrDefault(name => name != Slime) is { } unknown) throw new BridgeException(ErrorCode.BadEdit, $"The test host has no monster {unknown}.");
        foreach (string id in On(location).Keys) monsters.Remove(id);
        foreach (Point at in names.Select(_ => room.Dequeue())) monsters[$"{++born}"] = new(Slime, location, at.X, at.Y, 24, 24);
    }

    /// <summary>A tick of one floor, which is run by the player at the given tile.</summary>
    public void Tick(string location, Point prey)
    {
        if ((ticks[location] = ticks.GetValueOrDefault(location) + 1) % StepTicks != 0) return;
        foreach ((string id, Monster monster) in On(location))
        {
            Point goal = Shadows.Where(shadow => shadow.Location == location).Select(shadow => shadow.Tile).Append(prey)
                .MinBy(at => Math.Abs(at.X - monster.X) + Math.Abs(at.Y - monster.Y));
            if (!goal.IsWithin(Sight, TileOf(monster))) continue;
            monsters[id] = monster with { X = monster.X + Math.Sign(goal.X - monster.X), Y = monster.Y + Math.Sign(goal.Y - monster.Y), Shielded = false };
        }
    }

    /// <summary>The arc misses what is behind the player. A monster that is hit is shielded until its next step.</summary>
    public void Slash(string location, Point from, Point faced)
    {
        foreach ((string id, Monster monster) in On(location))
        {
            if (monster.Shielded || !from.IsWithin(1, TileOf(monster)) || !faced.IsWithin(1, TileOf(monster))) continue;
            if (monster.Health <= Damage) monsters.Remove(id);
            else monsters[id] = monster with { Health = monster.Health - Damage, Shielded = true };
        }
    }

    public void Blast(string location, Point at, int radius)
    {
        foreach ((string id, _) in On(location).Where(entry => at.IsWithin(radius, TileOf(entry.Value)))) monsters.Remove(id);
    }

    private static Point TileOf(Monster monster) => new(monster.X, monster.Y);
}
