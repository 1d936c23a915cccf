using StardewValley.Buildings;
using StardewValley.Characters;

namespace StardewBench.Adapter;

/// <summary>Reads and adopts cats, dogs and turtles.</summary>
internal static class Pets
{
    /// <summary>A pet is on the Farm or in the house. The order is the same wherever each has wandered.</summary>
    public static IEnumerable<Pet> All() =>
        Game1.getFarm().characters.Concat(Utility.getHomeOfFarmer(Game1.player).characters).OfType<Pet>().OrderBy(pet => pet.petId.Value);

    public static Animal Describe(Pet pet) => new(
        Type: pet.petType.Value,
        Home: "Farm",
        Location: (pet.currentLocation ?? Game1.getFarm()).MapName(),
        X: pet.TilePoint.X,
        Y: pet.TilePoint.Y,
        Adult: true,
        Friendship: pet.friendshipTowardFarmer.Value,
        PettedToday: pet.lastPetDay.TryGetValue(Game1.player.UniqueMultiplayerID, out int day) && day == Game1.Date.TotalDays,
        Full: true,
        Bowl: pet.GetPetBowl() is { } bowl ? BowlOf(bowl) : null);

    public static void Adopt(AnimalEdit edit)
    {
        if (!Game1.petData.ContainsKey(edit.Animal)) throw new BridgeException(ErrorCode.BadEdit, $"A {edit.Animal} cannot live in {edit.Home}.");
        Farm farm = Game1.getFarm();
        PetBowl bowl = farm.buildings.OfType<PetBowl>().FirstOrDefault(one => !one.HasPet())
            ?? throw new BridgeException(ErrorCode.BadEdit, "The Farm has no free Pet Bowl.");
        Point seat = bowl.GetPetSpot().ToCore();
        var pet = new Pet(seat.X, seat.Y, "0", edit.Animal) { Name = edit.Name, displayName = edit.Name, currentLocation = farm };
        pet.friendshipTowardFarmer.Value = edit.Friendship;
        farm.characters.Add(pet);
        bowl.AssignPet(pet);
    }

    /// <summary>One tile of the building takes the water.</summary>
    private static Bowl? BowlOf(PetBowl bowl)
    {
        string? value = null;
        return Enumerable.Range(0, bowl.tilesWide.Value * bowl.tilesHigh.Value)
            .Select(n => new Bowl(bowl.tileX.Value + n % bowl.tilesWide.Value, bowl.tileY.Value + n / bowl.tilesWide.Value, bowl.watered.Value))
            .FirstOrDefault(tile => bowl.doesTileHaveProperty(tile.X, tile.Y, "PetBowl", "Buildings", ref value));
    }
}
