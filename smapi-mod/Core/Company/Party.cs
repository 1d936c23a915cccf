namespace StardewBench.Core;

/// <summary>The players of the loaded farm. The companions last until the farm is left.</summary>
public sealed class Party
{
    public const string Farmer = "farmer";

    private const int SummoningSteps = 4;
    private static readonly string[] Names = { "Companion1", "Companion2" };

    private readonly IGame game;
    private readonly List<Companion> companions = new();

    public Party(IGame game) => this.game = game;

    public IReadOnlyList<Companion> Companions => companions;

    /// <summary>By id, in the order in which they act on a tick.</summary>
    public IEnumerable<(string Id, IPlayer Player)> Players =>
        companions.Select(companion => (companion.Name, (IPlayer)companion)).Prepend((Farmer, game.Farmer));

    public IPlayer? Find(string id) => Players.FirstOrDefault(entry => entry.Id == id).Player;

    internal void Summon()
    {
        string location = game.Farmer.Location;
        foreach (string name in Names.Where(name => Find(name) is null))
        {
            Point at = game.Ways(location, game.Farmer.Tile, SummoningSteps).Select(way => way[^1])
                .FirstOrDefault(tile => !Players.Any(other => (other.Player.Location, other.Player.Tile) == (location, tile)), game.Farmer.Tile);
            companions.Add(new(game, name, location, at));
        }
    }

    internal void Dismiss() => companions.Clear();
}
