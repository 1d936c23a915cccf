namespace StardewBench.Core;

/// <summary>
/// Keeps the counters by comparing what is around a player, and their bag, from one tick to the next.
/// It never sees a command. What a night or an edit changes is not a deed, and is left out.
/// </summary>
internal sealed class Ledger
{
    /// <summary>A scythe, the longest tool, reaches two tiles.</summary>
    private const int Reach = 3;

    /// <summary>How long after a ripe crop or a pickup leaves its tile it may still reach the bag.</summary>
    private const int GatheringTicks = 300;

    private readonly IGame game;
    private readonly IPlayer player;
    private readonly Dictionary<string, int> counters;

    /// <summary>By item: how one last left a tile, and when.</summary>
    private readonly Dictionary<string, (string Deed, long Tick)> gathered = new();
    private View? last;

    public Ledger(IGame game, IPlayer player, Dictionary<string, int> counters) =>
        (this.game, this.player, this.counters) = (game, player, counters);

    public bool PassedOut { get; private set; }

    /// <summary>Takes the world as it now is for granted.</summary>
    public void Rebase()
    {
        gathered.Clear();
        last = player.Phase == Phase.Night ? null : Look();
    }

    public void Observe(long tick)
    {
        PassedOut |= player.Collapsing;
        // The tick on which the player collapses can hold a deed, but no later one of the night.
        (View? before, View? after) = (last, last is null && player.Phase == Phase.Night ? null : Look());
        last = player.Phase == Phase.Night ? null : after;
        if (before is null || after is null || (before.Player.Location, before.Day) != (after.Player.Location, after.Day)) return;

        Dictionary<string, int> shipped = Change(before.Bin, after.Bin);
        // What only moved between the bag, a chest and the bin was neither gained nor lost.
        Point[] shared = after.Tiles.Keys.Where(before.Tiles.ContainsKey).ToArray();
        Dictionary<string, int> owned = Change(before.Goods(shared), after.Goods(shared));

        foreach (Point at in shared) CompareTile(before.Tiles[at], after.Tiles[at], tick);
        foreach ((string item, int count) in shipped) Add($"shipped.{item}", count);
        foreach ((string item, int count) in owned)
        {
            if (count > 0) Gained(item, count, before, owned, tick);
            else Lost(item, -count, before, after);
        }
        foreach ((string name, Villager now) in after.Villagers)
        {
            if (now.TalkedToday && before.Villagers.GetValueOrDefault(name) is { TalkedToday: false }) Add($"talked.{name}", 1);
        }
        if (after.Player.Menu?.Kind == MenuKind.Letter) Add("lettersRead", before.Player.Mail - after.Player.Mail);
    }

    /// <summary>By name, the items whose number is not what it was.</summary>
    private static Dictionary<string, int> Change(IEnumerable<Item?> before, IEnumerable<Item?> after) =>
        after.OfType<Item>().Select(item => (item.Name, item.Count))
            .Concat(before.OfType<Item>().Select(item => (item.Name, Count: -item.Count)))
            .GroupBy(item => item.Name, (name, items) => (Name: name, Count: items.Sum(item => item.Count)))
            .Where(item => item.Count != 0)
            .ToDictionary(item => item.Name, item => item.Count);

    private void CompareTile(Tile? was, Tile? now, long tick)
    {
        if (was?.Crop is null && now?.Crop is { Dead: false } sown) Add($"sown.{sown.Name}", 1);
        if (was?.Crop is { Ripe: true } ripe && now?.Crop is not { Ripe: true }) gathered[ripe.Name] = ("harvested", tick);
        if (was?.Crop is { Dead: true } && now?.Crop is null) Add("cleared.Dead Crop", 1);
        if (was?.Thing is not { Placed: false } thing || now?.Thing?.Name == thing.Name) return;
        if (thing.Kind == ThingKind.Pickup) gathered[thing.Name] = ("foraged", tick);
        else Add($"cleared.{thing.Name}", 1);
    }

    private void Gained(string item, int count, View before, Dictionary<string, int> owned, long tick)
    {
        // One ingredient is proof enough, since another may be a whole category, such as any fish.
        bool UsedUp(Need need) => owned.GetValueOrDefault(need.Name) <= -need.Count;
        MenuKind? menu = before.Player.Menu?.Kind;
        if (menu == MenuKind.Shop) Add($"bought.{item}", count);
        else if (menu == MenuKind.Letter) return;
        else if (player.ReadRecipes().Values.Any(recipe => recipe.Makes == item && recipe.Needs.Any(UsedUp))) Add($"crafted.{item}", count);
        else if (gathered.TryGetValue(item, out var source) && tick - source.Tick <= GatheringTicks) Add($"{source.Deed}.{item}", count);
    }

    private void Lost(string item, int count, View before, View after)
    {
        if (before.Player.Menu?.Kind == MenuKind.Shop && after.Player.Money > before.Player.Money) Add($"sold.{item}", count);
        if (after.Eating == item) Add($"eaten.{item}", count);
        foreach ((string name, Villager now) in after.Villagers)
        {
            if (now.GiftsToday > before.Villagers.GetValueOrDefault(name)?.GiftsToday) Add($"gifted.{name}.{item}", count);
        }
    }

    private void Add(string counter, int count)
    {
        if (count > 0) counters[counter] = counters.GetValueOrDefault(counter) + count;
    }

    private View Look()
    {
        Player now = player.Read();
        var tiles = new Dictionary<Point, Tile?>();
        for (int y = now.Y - Reach; y <= now.Y + Reach; y++)
        {
            for (int x = now.X - Reach; x <= now.X + Reach; x++) tiles[new(x, y)] = game.ReadTile(now.Location, new(x, y));
        }
        return new(game.ReadWorld().DaysPlayed, now, player.Eating, tiles, game.ReadBin(), game.ReadVillagers(now.Location));
    }

    private sealed record View(
        int Day,
        Player Player,
        string? Eating,
        Dictionary<Point, Tile?> Tiles,
        IReadOnlyList<Item> Bin,
        Dictionary<string, Villager> Villagers)
    {
        public IEnumerable<Item?> Goods(IEnumerable<Point> tiles) =>
            Player.Bag.Concat(Bin).Concat(tiles.SelectMany(at => Tiles[at]?.Thing?.Items ?? Array.Empty<Item>()));
    }
}
