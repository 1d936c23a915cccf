namespace StardewBench.Core;

/// <summary>Robin's building work, and buying and selling animals. Each refusal is worded as the simulator words it.</summary>
internal static class Ranching
{
    private const int AsleepFrom = 1900;

    public static IEnumerable<Outcome?> Construct(IGame game, IPlayer player, ConstructAction action) => InShop(player, "ScienceHouse", () =>
    {
        ICarpenter robin = game.Carpenter;
        Herd herd = Herd.Of(game);
        var corner = new Point(action.X, action.Y);
        if (herd.Buildings.Values.Any(one => one.Work is not null)) return Outcome.Blocked(Reason.Closed, "Robin has a job to finish first.");
        if (action.Job == Job.Build) return Order(robin, player, herd, action.Name, corner);
        if (!herd.Buildings.TryGetValue(action.Name, out FarmBuilding? building)) return Refused($"There is no building named {action.Name}.");
        if (action.Job == Job.Demolish) return Demolish(game, robin, herd, action.Name, building.Type);
        if (corner == new Point(building.X, building.Y)) return Outcome.Blocked(Reason.Obstacle, $"{action.Name} is there already.");
        return robin.TryMove(action.Name, corner) ? Outcome.Done : BadSite;
    });

    public static IEnumerable<Outcome?> Adopt(IGame game, IPlayer player, string breed, string home) => InShop(player, "AnimalShop", () =>
    {
        if (game.Ranch.ReadBreeds().GetValueOrDefault(breed) is not { } offer) return Refused($"Marnie sells no {breed}.");
        Herd herd = Herd.Of(game);
        if (!herd.Buildings.Values.Any(one => one.AnimalDoor is not null && LineOf(game, one.Type).Contains(offer.Requires)))
        {
            return Refused($"Marnie sells a {breed} only to a farm with a {Herd.TitleOf(offer.Requires)}.");
        }
        if (herd.Buildings.GetValueOrDefault(home) is not { AnimalDoor: not null } building) return Refused($"There is no coop or barn named {home}.");
        if (LineOf(game, building.Type).Last() != LineOf(game, offer.Requires).Last()) return Refused($"A {breed} cannot live in {home}.");
        if (herd.Animals.Values.Count(animal => animal.Home == home) >= building.Capacity) return Refused($"{home} is full.");
        if (player.Read().Money < offer.Price) return Outcome.Blocked(Reason.NoItem, $"A {breed} costs {offer.Price}g.");
        game.Ranch.Buy(breed, home);
        return Outcome.Done;
    });

    public static IEnumerable<Outcome?> Rehome(IGame game, IPlayer player, string name) => AsFarmer(player, () =>
    {
        if (game.Ranch.ReadAnimals().GetValueOrDefault(name) is not { Price: not null } animal) return Outcome.Blocked(Reason.NoChoice);
        if (animal.Location != player.Location || Math.Abs(animal.X - player.Tile.X) + Math.Abs(animal.Y - player.Tile.Y) > 1) return Outcome.Blocked(Reason.OutOfReach);
        if (game.ReadWorld().Time >= AsleepFrom) return Outcome.Blocked(Reason.Closed, "It is asleep.");
        game.Ranch.Sell(name);
        return Outcome.Done;
    });

    private static Outcome BadSite => Outcome.Blocked(Reason.Obstacle, "Something is on the site, or its ground cannot be built on.");

    private static Outcome Refused(string why) => Outcome.Blocked(Reason.NoChoice, why);

    private static Outcome Order(ICarpenter robin, IPlayer player, Herd herd, string name, Point corner)
    {
        if (robin.ReadBlueprints().GetValueOrDefault(name) is not { Price: { } price } blueprint) return Refused($"Robin builds no {name}.");
        if (blueprint.Upgrades is { } old && !herd.Buildings.Values.Any(one => one.Type == old && new Point(one.X, one.Y) == corner))
        {
            return Refused($"No {Herd.TitleOf(old)} has its top left on ({corner.X},{corner.Y}).");
        }
        bool Lacks(KeyValuePair<string, int> need) => player.ReadBag().Sum(item => item?.Name == need.Key ? item.Count : 0) < need.Value;
        if (player.Read().Money < price || blueprint.Materials.Any(Lacks)) return Outcome.Blocked(Reason.NoItem, "You lack the money or the materials.");
        return robin.TryOrder(blueprint, corner) ? Outcome.Done : BadSite;
    }

    private static Outcome Demolish(IGame game, ICarpenter robin, Herd herd, string name, BuildingType type)
    {
        bool lastBin = type == BuildingType.ShippingBin && herd.Buildings.Values.Count(one => one.Type == type) == 1;
        if (lastBin || type is BuildingType.Farmhouse or BuildingType.UpgradedFarmhouse) return Refused($"The Farm cannot do without {name}.");
        if (herd.Animals.Values.Any(animal => animal.Home == name)) return Refused($"Animals live in {name}.");
        if (game.Party.Players.Any(entry => entry.Player.Location == name)) return Refused($"Someone is in {name}.");
        robin.Demolish(name);
        return Outcome.Done;
    }

    /// <summary>The type, then the one that it upgrades, and so on down to the plain one.</summary>
    private static IEnumerable<BuildingType> LineOf(IGame game, BuildingType type) =>
        (game.Carpenter.ReadBlueprints().GetValueOrDefault(Herd.TitleOf(type))?.Upgrades is { } old ? LineOf(game, old) : Array.Empty<BuildingType>()).Prepend(type);

    private static IEnumerable<Outcome?> InShop(IPlayer player, string location, Func<Outcome> deal) =>
        AsFarmer(player, () => player.Location == location && player.Menu?.Read().Kind == MenuKind.Shop ? deal() : Outcome.Blocked(Reason.NoChoice));

    /// <summary>A tick passes after the deed, so that the ledger has seen it when the command ends.</summary>
    private static IEnumerable<Outcome?> AsFarmer(IPlayer player, Func<Outcome> deed)
    {
        Outcome outcome = player is Companion ? Outcome.Blocked(Reason.FarmerOnly) : deed();
        if (outcome == Outcome.Done) yield return null;
        yield return outcome;
    }
}
