using System.Text.RegularExpressions;

namespace StardewBench.Core;

/// <summary>One look at the animals and their buildings, and what two such looks show of a player's deeds.</summary>
internal sealed record Herd(Dictionary<string, Animal> Animals, Dictionary<string, FarmBuilding> Buildings)
{
    public const string Hay = "Hay";
    public const string Hopper = "Feed Hopper";

    public int SiloHay => Buildings.Values.Sum(building => building.Hay ?? 0);

    public static Herd Of(IGame game) => new(game.Ranch.ReadAnimals(), game.Ranch.ReadBuildings());

    /// <summary>The name of a type's blueprint: <c>Big Coop</c>.</summary>
    public static string TitleOf(BuildingType type) => Regex.Replace(type.ToString(), @"\B[A-Z]", " $0");

    /// <summary>A coop or a barn. A shed is a building with a map too.</summary>
    public bool IsHome(string location) => Buildings.GetValueOrDefault(location)?.AnimalDoor is not null;

    public bool HasDoorAt(string location, Point at) =>
        location == "Farm" && Buildings.Values.Any(one => one.AnimalDoor is { } door && new Point(door.X, door.Y) == at);

    /// <summary>A counter for each building and each animal that has just come, gone or moved, and for each door that has shut. <paramref name="gain"/> is the change in the farmer's money.</summary>
    public IEnumerable<string> DealsSince(Herd before, int gain)
    {
        foreach ((string name, FarmBuilding now) in Buildings)
        {
            FarmBuilding? was = before.Buildings.GetValueOrDefault(name);
            if (gain < 0 && (was is null || (was.Work is null && now.Work is not null))) yield return $"ordered.{TitleOf(now.Work?.Becomes ?? now.Type)}";
            if (was is not null && (was.X, was.Y) != (now.X, now.Y)) yield return $"moved.{TitleOf(now.Type)}";
            if (was?.AnimalDoor is { Open: true } && now.AnimalDoor is { Open: false }) yield return $"doorsClosed.{TitleOf(now.Type)}";
        }
        foreach (string name in before.Buildings.Keys.Except(Buildings.Keys)) yield return $"demolished.{TitleOf(before.Buildings[name].Type)}";
        // A pet has no price. Births are at night, which the ledger leaves out.
        foreach (Animal come in Animals.Keys.Except(before.Animals.Keys).Select(name => Animals[name]).Where(one => one.Price is not null))
        {
            yield return $"{(gain < 0 ? "animalsBought" : "hatched")}.{come.Type}";
        }
        foreach (string name in before.Animals.Keys.Except(Animals.Keys).Where(_ => gain > 0)) yield return $"animalsSold.{before.Animals[name].Type}";
    }

    /// <summary>The types of the animals that have just been petted.</summary>
    public IEnumerable<string> PettedSince(Herd before) => Pairs(before).Where(pair => !pair.Was.PettedToday && pair.Now.PettedToday).Select(pair => pair.Now.Type);

    /// <summary>The produce that has just left an animal.</summary>
    public IEnumerable<string> TakenSince(Herd before) => Pairs(before).Where(pair => pair.Now.Produce is null).Select(pair => pair.Was.Produce?.Name).OfType<string>();

    public int BowlsFilledSince(Herd before) => Pairs(before).Count(pair => pair.Was.Bowl is { Watered: false } && pair.Now.Bowl is { Watered: true });

    /// <summary>Whether a building has just taken up new ground.</summary>
    public bool SitedSince(Herd before) =>
        Buildings.Any(entry => before.Buildings.GetValueOrDefault(entry.Key) is not { } was || (was.X, was.Y) != (entry.Value.X, entry.Value.Y));

    public bool GrazedSince(Herd before) => Pairs(before).Any(pair => !pair.Was.Full && pair.Now.Full);

    /// <summary>The name of an animal on the tile that is still to be petted.</summary>
    public string? UnpettedAt(string location, Point at) =>
        Animals.FirstOrDefault(entry => !entry.Value.PettedToday && entry.Value.Location == location && new Point(entry.Value.X, entry.Value.Y) == at).Key;

    private IEnumerable<(Animal Was, Animal Now)> Pairs(Herd before) =>
        Animals.Where(entry => before.Animals.ContainsKey(entry.Key)).Select(entry => (before.Animals[entry.Key], entry.Value));
}
