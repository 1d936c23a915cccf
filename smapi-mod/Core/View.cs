namespace StardewBench.Core;

/// <summary>One look at a player, with what the ledger needs that no read shows.</summary>
internal sealed record Glance(Player Player, string? Blade, string? Eating, bool Landing, string? Watching, bool Hoeing)
{
    /// <summary>Boots that are worn are still owned, so that taking them off gains nothing.</summary>
    public IEnumerable<Item?> Belongings => Player.Bag.Append(Player.Boots);

    public static Glance Of(IPlayer player) => new(
        player.Read(), BladeOf(player), player.Eating, player.Rod.State == Angling.Landed, player.Watching,
        Hoeing: player.Holding?.EndsWith(" Hoe", StringComparison.Ordinal) == true && player.Phase == Phase.Busy);

    /// <summary>The weapon or scythe in a player's hand, while they are in the mines.</summary>
    private static string? BladeOf(IPlayer player) => Mines.DepthOf(player.Location) > 0
        ? player.ReadBag().FirstOrDefault(item => item is { Kind: ItemKind.Weapon or ItemKind.Scythe } && item.Name == player.Holding)?.Name
        : null;
}

/// <summary>One look at all that the players' deeds can change in a tick.</summary>
internal sealed record View(
    int Day,
    Dictionary<string, Glance> Players,
    Dictionary<(string, Point), Tile?> Tiles,
    IReadOnlyList<Item> Bin,
    Dictionary<string, Villager> Villagers,
    Dictionary<string, Monster> Monsters,
    Herd Herd,
    Standing Standing)
{
    /// <summary>A scythe or a sword reaches two tiles.</summary>
    private const int Reach = 3;

    /// <summary>An upgraded hoe reaches further, so more is looked at while one is swung.</summary>
    private const int HoeReach = 6;

    /// <summary>It takes in the <paramref name="watched"/> tiles too, though they are out of reach.</summary>
    public static View Of(IGame game, IEnumerable<(string Location, Point At)> watched)
    {
        var players = game.Party.Players.ToDictionary(entry => entry.Id, entry => Glance.Of(entry.Player));
        var tiles = new Dictionary<(string, Point), Tile?>();
        foreach (Glance glance in players.Values)
        {
            (Player now, int reach) = (glance.Player, glance.Hoeing ? HoeReach : Reach);
            for (int y = now.Y - reach; y <= now.Y + reach; y++)
            {
                for (int x = now.X - reach; x <= now.X + reach; x++) tiles[(now.Location, new(x, y))] = game.ReadTile(now.Location, new(x, y));
            }
        }
        var occupied = players.Values.Select(glance => glance.Player.Location).ToHashSet();
        // The game forgets a floor as the farmer leaves the mines, even with a bomb still burning on it.
        foreach (var near in watched.Where(near => occupied.Contains(near.Location))) tiles[near] = game.ReadTile(near.Location, near.At);
        return new(game.ReadWorld().DaysPlayed, players, tiles, game.ReadBin(), game.ReadVillagers(game.Farmer.Location), new(occupied.SelectMany(game.ReadMonsters)), Herd.Of(game), Standing.Of(game));
    }

    public IEnumerable<Item> Stores(IEnumerable<(string, Point)> tiles) =>
        Bin.Concat(tiles.SelectMany(at => Tiles[at]?.Thing?.Items ?? Array.Empty<Item>()));

    /// <summary>The monsters that have just gone from a tile in sight. A wounded Grub that turns into a Cave Fly was not slain.</summary>
    public IEnumerable<Monster> SlainSince(View before)
    {
        bool Pupated(Monster was) => was.Name == "Grub" && Monsters.Any(entry =>
            entry.Value.Name == "Cave Fly" && !before.Monsters.ContainsKey(entry.Key) && new Point(was.X, was.Y).IsWithin(1, new(entry.Value.X, entry.Value.Y)));
        return before.Monsters.Where(entry => !Monsters.ContainsKey(entry.Key)).Select(entry => entry.Value)
            .Where(was => Tiles.ContainsKey((was.Location, new(was.X, was.Y))) && !Pupated(was));
    }
}
