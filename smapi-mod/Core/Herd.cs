namespace StardewBench.Core;

/// <summary>One look at the animals and their buildings, and what two such looks show of a player's deeds.</summary>
internal sealed record Herd(Dictionary<string, Animal> Animals, Dictionary<string, FarmBuilding> Buildings)
{
    public const string Hay = "Hay";
    public const string Hopper = "Feed Hopper";

    public int SiloHay => Buildings.Values.Sum(building => building.Hay ?? 0);

    public static Herd Of(IGame game) => new(game.Ranch?.ReadAnimals() ?? new(), game.Ranch?.ReadBuildings() ?? new());

    /// <summary>The types of the animals that have just been petted.</summary>
    public IEnumerable<string> PettedSince(Herd before) => Pairs(before).Where(pair => !pair.Was.PettedToday && pair.Now.PettedToday).Select(pair => pair.Now.Type);

    /// <summary>The produce that has just left an animal.</summary>
    public IEnumerable<string> TakenSince(Herd before) => Pairs(before).Where(pair => pair.Now.Produce is null).Select(pair => pair.Was.Produce?.Name).OfType<string>();

    public bool GrazedSince(Herd before) => Pairs(before).Any(pair => !pair.Was.Full && pair.Now.Full);

    /// <summary>The name of an animal on the tile that is still to be petted.</summary>
    public string? UnpettedAt(string location, Point at) =>
        Animals.FirstOrDefault(entry => !entry.Value.PettedToday && entry.Value.Location == location && new Point(entry.Value.X, entry.Value.Y) == at).Key;

    private IEnumerable<(Animal Was, Animal Now)> Pairs(Herd before) =>
        Animals.Where(entry => before.Animals.ContainsKey(entry.Key)).Select(entry => (before.Animals[entry.Key], entry.Value));
}
