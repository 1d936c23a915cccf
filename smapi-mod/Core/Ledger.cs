namespace StardewBench.Core;

/// <summary>
/// Keeps the counters by comparing the tiles around a player, and their bag, from one tick to the next.
/// It never sees a command. What a night or an edit changes is not a deed, and is left out.
/// </summary>
internal sealed class Ledger
{
    /// <summary>A scythe, the longest tool, reaches two tiles.</summary>
    private const int Reach = 3;

    /// <summary>How long after a ripe crop leaves its tile its produce may still reach the bag.</summary>
    private const int HarvestTicks = 300;

    private readonly IGame game;
    private readonly IPlayer player;
    private readonly Dictionary<string, int> counters;
    private readonly Dictionary<string, long> reapedAt = new();
    private View? last;

    public Ledger(IGame game, IPlayer player, Dictionary<string, int> counters) =>
        (this.game, this.player, this.counters) = (game, player, counters);

    public bool PassedOut { get; private set; }

    /// <summary>Takes the world as it now is for granted.</summary>
    public void Rebase()
    {
        reapedAt.Clear();
        last = Look();
    }

    public void Observe(long tick)
    {
        PassedOut |= player.Collapsing;
        (View? before, View? after) = (last, Look());
        last = after;
        if (before is null || after is null || before.Location != after.Location) return;

        foreach ((Point at, Tile? now) in after.Tiles)
        {
            if (before.Tiles.TryGetValue(at, out Tile? was) && was != now) Compare(was, now, tick);
        }
        foreach ((string crop, long reaped) in reapedAt)
        {
            if (tick - reaped <= HarvestTicks) Add($"harvested.{crop}", after.Holding(crop) - before.Holding(crop));
        }
    }

    private void Compare(Tile? was, Tile? now, long tick)
    {
        if (was?.Crop is null && now?.Crop is { Dead: false } sown) Add($"sown.{sown.Name}", 1);
        if (was?.Crop is { Ripe: true } ripe && now?.Crop is not { Ripe: true }) reapedAt[ripe.Name] = tick;
        if (was?.Crop is { Dead: true } && now?.Crop is null) Add("cleared.Dead Crop", 1);
        if (was?.Thing is { } thing && now?.Thing?.Name != thing.Name) Add($"cleared.{thing.Name}", 1);
    }

    private void Add(string counter, int count)
    {
        if (count > 0) counters[counter] = counters.GetValueOrDefault(counter) + count;
    }

    private View? Look()
    {
        if (player.Phase == Phase.Night) return null;
        (string location, Point centre) = (player.Location, player.Tile);
        var tiles = new Dictionary<Point, Tile?>();
        for (int y = centre.Y - Reach; y <= centre.Y + Reach; y++)
        {
            for (int x = centre.X - Reach; x <= centre.X + Reach; x++) tiles[new(x, y)] = game.ReadTile(location, new(x, y));
        }
        return new(location, tiles, player.ReadBag());
    }

    private sealed record View(string Location, Dictionary<Point, Tile?> Tiles, IReadOnlyList<Item?> Bag)
    {
        public int Holding(string name) => Bag.Sum(item => item?.Name == name ? item.Count : 0);
    }
}
