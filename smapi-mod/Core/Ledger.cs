namespace StardewBench.Core;

/// <summary>
/// Keeps the counters by comparing what is around the players, and their bags, from one tick to the next.
/// It never sees a command. What a night or an edit changes is not a deed, and is left out.
/// There is one for all players, so that a deed which two stand near counts once.
/// </summary>
internal sealed class Ledger
{
    /// <summary>How long after a ripe crop, a pickup or a machine's output leaves its tile it may still reach a bag.</summary>
    private const int GatheringTicks = 300;

    private readonly IGame game;
    private readonly HashSet<string> passedOut = new();

    /// <summary>By item: how one last left a tile, and when.</summary>
    private readonly Dictionary<string, (string Deed, long Tick)> gathered = new();
    private readonly Spoils spoils = new();
    private readonly HashSet<(int Day, string Channel)> watched = new();
    private readonly Plantings plantings = new();
    private View? last;

    /// <summary>Unlike the last view, it is kept through a night.</summary>
    private Standing? standing;

    public Ledger(IGame game) => this.game = game;

    public Dictionary<string, int> Counters { get; } = new();

    private bool IsNight => game.Farmer.Phase == Phase.Night;

    public bool HasPassedOut(string player) => passedOut.Contains(player);

    /// <summary>Takes the world as it now is for granted.</summary>
    public void Rebase()
    {
        gathered.Clear();
        spoils.Clear();
        last = IsNight ? null : Look();
        standing = last?.Standing;
    }

    public void Observe(long tick)
    {
        passedOut.UnionWith(game.Party.Players.Where(entry => entry.Player.Collapsing).Select(entry => entry.Id));
        spoils.Burn(tick);
        // The tick on which the farmer collapses can hold a deed, but no later one of the night.
        (View? before, View? after) = (last, last is null && IsNight ? null : Look());
        last = IsNight ? null : after;
        if (last is not null)
        {
            foreach ((string counter, int count) in last.Standing.QuestDeedsSince(standing ?? last.Standing, game.Community)) Add(counter, count);
            standing = last.Standing;
        }
        if (before is null || after is null || before.Day != after.Day) return;

        var shared = after.Tiles.Keys.Where(before.Tiles.ContainsKey).ToArray();
        // The world comes first, since it says where the things that reach a bag came from.
        CompareTiles(before, after, shared, tick);
        CompareHerd(before, after, tick);
        CompareMonsters(before, after);
        foreach ((string item, int count) in Holdings.Change(before.Bin, after.Bin)) Add($"shipped.{item}", count);
        foreach ((string name, Villager now) in after.Villagers)
        {
            if (now.TalkedToday && before.Villagers.GetValueOrDefault(name) is { TalkedToday: false }) Add($"talked.{name}", 1);
        }
        if (after.Players[Party.Farmer].Watching is { } channel && watched.Add((after.Day, channel))) Add($"watched.{channel}", 1);
        bool spent = CompareBags(before, after, shared, tick);
        // Hay that left a bag for a silo was not cut, and a trough that filled by itself was not filled by a player.
        if (!spent) Add("hayCut", after.Herd.SiloHay - before.Herd.SiloHay);
        else Add("hayPlaced", shared.Count(at => before.Tiles[at]?.Thing is null && after.Tiles[at]?.Thing?.Name == Herd.Hay));
        // A machine that starts by itself, as a bee house does, was not loaded.
        if (!spent) return;
        foreach (var at in shared.Where(at => before.Tiles[at]?.Thing?.Machine?.Status == MachineStatus.Empty))
        {
            if (after.Tiles[at]?.Thing is { Machine.Status: not MachineStatus.Empty } loaded) Add($"loaded.{loaded.Name}", 1);
        }
    }

    private void CompareTiles(View before, View after, (string, Point)[] shared, long tick)
    {
        foreach (var at in shared.Where(at => Mines.DepthOf(at.Item1) > 0)) spoils.Worked(before.Tiles[at], after.Tiles[at], tick);
        spoils.WorkedAboveGround(shared.Where(at => !(Mines.DepthOf(at.Item1) > 0)).Select(at => (before.Tiles[at], after.Tiles[at])), tick);
        // What Robin builds over was not cleared.
        if (after.Herd.SitedSince(before.Herd)) return;
        bool grazed = after.Herd.GrazedSince(before.Herd);
        var clumps = new HashSet<(string, Point)>();
        foreach (var at in shared)
        {
            if (before.Tiles[at]?.Thing?.Corner is { } corner && !clumps.Add((at.Item1, corner))) continue;
            // Grass that an animal ate was not cleared.
            if (grazed && before.Tiles[at]?.Thing?.Kind == ThingKind.Grass) continue;
            CompareTile(at, before.Tiles[at], after.Tiles[at], after.Herd.IsHome(at.Item1) ? "produce" : "foraged", tick);
        }
        plantings.Prune(after.Tiles);
    }

    private void CompareHerd(View before, View after, long tick)
    {
        int gain = after.Players[Party.Farmer].Player.Money - before.Players[Party.Farmer].Player.Money;
        foreach (string deal in after.Herd.DealsSince(before.Herd, gain)) Add(deal, 1);
        foreach (string type in after.Herd.PettedSince(before.Herd)) Add($"petted.{type}", 1);
        Add("bowlsFilled", after.Herd.BowlsFilledSince(before.Herd));
        foreach (string item in after.Herd.TakenSince(before.Herd)) gathered[item] = ("produce", tick);
    }

    private void CompareMonsters(View before, View after)
    {
        foreach (Monster was in after.SlainSince(before))
        {
            Add($"slain.{was.Name}", 1);
            spoils.Slain();
            Glance? nearest = after.Players.Values.Where(one => one.Player.Location == was.Location).MinBy(one => Math.Abs(one.Player.X - was.X) + Math.Abs(one.Player.Y - was.Y));
            if ((nearest?.Blade ?? spoils.Bomb) is { } means) Add($"slainWith.{means}.{was.Name}", 1);
        }
    }

    /// <summary>True if an item left a bag for anywhere but a chest or the bin.</summary>
    private bool CompareBags(View before, View after, (string, Point)[] shared, long tick)
    {
        Dictionary<string, int> stored = Holdings.Change(before.Stores(shared), after.Stores(shared));
        bool spent = false;
        foreach ((string id, Glance was) in before.Players)
        {
            Glance now = after.Players[id];
            if (was.Player.Location != now.Player.Location)
            {
                void KeepLowest(string counter) => Add(counter, (Mines.DepthOf(now.Player.Location) ?? 0) - Counters.GetValueOrDefault(counter));
                KeepLowest("deepest");
                if (Mines.IsRide(was.Player.Location, now.Player.Location)) KeepLowest("deepestByLift");
                if (id == Party.Farmer && Minecarts.WasRidden(was.Player, now.Player)) Add($"rode.{now.Player.Location}", 1);
                spoils.Clear();
                continue;
            }
            Dictionary<string, int> owned = Holdings.Unmoved(Holdings.Change(was.Belongings, now.Belongings), stored);
            if (id == Party.Farmer)
            {
                foreach ((string counter, int count) in after.Standing.GivingSince(before.Standing, owned)) Add(counter, count);
            }
            spent |= owned.Values.Any(count => count < 0);
            string? geode = Shops.Cracked(was.Player, now.Player, owned);
            foreach ((string item, int count) in owned)
            {
                if (geode is not null) Add(item == geode ? $"cracked.{item}" : $"fromGeodes.{item}", item == geode ? -count : count);
                else if (count > 0) Gained(item, count, was, owned, tick);
                else if (count < 0) Lost(item, -count, was, now);
                if (count < 0 && Mines.IsBomb(item) && Mines.DepthOf(now.Player.Location) > 0) spoils.Lit(item, now.Player, tick);
                // Bait that a cast used up was on the rod, and in no slot.
                if (count < 0 && was.Player.Bag.FirstOrDefault(held => held?.Name == item) is { } used) Spread(used, before, after);
                if (count < 0 && id == Party.Farmer) Gifted(item, -count, before, after);
            }
            if (now.Player.Menu?.Kind == MenuKind.Letter) Add("lettersRead", was.Player.Mail - now.Player.Mail);
        }
        return spent;
    }

    /// <summary>Honey takes its flavor as it is collected, so it can reach the bag under another name.</summary>
    private static string Unflavored(string item) => item.EndsWith(" Honey", StringComparison.Ordinal) ? "Honey" : item;

    private void CompareTile((string, Point) at, Tile? was, Tile? now, string pickupDeed, long tick)
    {
        if (was?.Crop is null && now?.Crop is { Dead: false } sown) Add($"sown.{sown.Name}", 1);
        if (was?.Crop is { Ripe: true } ripe && now?.Crop is not { Ripe: true }) gathered[ripe.Name] = ("harvested", tick);
        if (was?.Crop is { Dead: true } && now?.Crop is null) Add("cleared.Dead Crop", 1);
        if (was?.Thing?.Machine is { Status: MachineStatus.Ready, Output: { } output } && now?.Thing?.Machine?.Status != MachineStatus.Ready) gathered[Unflavored(output.Name)] = ("collected", tick);
        if (was?.Thing?.Fruit is { } fruit && now?.Thing?.Fruit?.Count < fruit.Count) gathered[fruit.Name] = ("picked", tick);
        // In the game an axe takes a young fruit tree or a tea bush back as its sapling.
        if (was?.Thing is { Fruit: not null } chopped && now?.Thing is null) plantings.TakeBack(at, chopped);
        if (was?.Thing is not { Placed: false } thing || now?.Thing?.Name == thing.Name) return;
        // A tapper hides its tree, which still stands.
        if (now?.Thing?.Machine is not null && thing.Kind == ThingKind.Tree) return;
        if (thing.Kind == ThingKind.Pickup) gathered[Unflavored(thing.Name)] = (pickupDeed, tick);
        else if (!plantings.TakeBack(at, thing)) Add($"cleared.{thing.Name}", 1);
    }

    private void Gained(string item, int count, Glance was, Dictionary<string, int> owned, long tick)
    {
        // One ingredient is proof enough. Where it can be any of several items, as any fish, so is the loss of any item.
        bool UsedUp(Need need) => need.Name.EndsWith("(Any)", StringComparison.Ordinal) ? owned.Values.Any(change => change < 0) : owned.GetValueOrDefault(need.Name) <= -need.Count;
        MenuKind? menu = was.Player.Menu?.Kind;
        if (menu == MenuKind.Shop) Add($"bought.{item}", count);
        else if (menu == MenuKind.Letter) return;
        else if (was.Landing) Add($"caught.{item}", count);
        else if (game.Farmer.ReadRecipes().Values.FirstOrDefault(recipe => recipe.Makes == item && recipe.Needs.Any(UsedUp)) is { } made) Add($"{(made.Cooked == true ? "cooked" : "crafted")}.{item}", count);
        else if (gathered.TryGetValue(Unflavored(item), out var source) && tick - source.Tick <= GatheringTicks) Add($"{source.Deed}.{item}", count);
        else if (spoils.DeedFor(item, tick) is { } work) Add($"{work}.{item}", count);
    }

    private void Lost(string item, int count, Glance was, Glance now)
    {
        if (was.Player.Menu?.Kind == MenuKind.Shop && now.Player.Money > was.Player.Money) Add($"sold.{item}", count);
        if (now.Eating == item) Add($"eaten.{item}", count);
        if (Totems.WasRaised(item, was.Player, now.Player)) Add($"activated.{item}", count);
    }

    /// <summary>A sapling or a fertilizer has left a bag. It counts for each tile that now shows it.</summary>
    private void Spread(Item item, View before, View after)
    {
        foreach ((var at, Tile? now) in after.Tiles)
        {
            if (!before.Tiles.TryGetValue(at, out Tile? was)) continue;
            if (item.Planting == PlantingKind.Fertilizer && was?.Fertilizer is null && now?.Fertilizer == item.Name) Add($"fertilized.{item.Name}", 1);
            if (item.Planting == PlantingKind.Sapling && was?.Thing is null && now?.Thing is { } set && plantings.Plant(at, item.Name, set)) Add($"planted.{item.Name}", 1);
        }
    }

    private void Gifted(string item, int count, View before, View after)
    {
        foreach ((string name, Villager now) in after.Villagers)
        {
            if (now.GiftsToday > before.Villagers.GetValueOrDefault(name)?.GiftsToday) Add($"gifted.{name}.{item}", count);
        }
    }

    private void Add(string counter, int count)
    {
        if (count > 0) Counters[counter] = Counters.GetValueOrDefault(counter) + count;
    }

    private View Look() => View.Of(game, spoils.Watched);
}
