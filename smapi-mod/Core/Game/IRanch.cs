namespace StardewBench.Core;

/// <summary>The Farm's buildings and its animals. The core has checked an edit's ground, home and name.</summary>
public interface IRanch
{
    Dictionary<string, FarmBuilding> ReadBuildings();

    Dictionary<string, Animal> ReadAnimals();

    Dictionary<string, Breed> ReadBreeds();

    /// <summary>Takes the farmer's money, and moves a baby into a home that has room for it.</summary>
    void Buy(string breed, string home);

    /// <summary>Removes a farm animal, and pays the farmer its price.</summary>
    void Sell(string animal);

    void Apply(BuildingEdit edit);

    void Apply(AnimalEdit edit);

    /// <summary>The farmer pets an animal that has not been petted today.</summary>
    void Pet(string animal);

    /// <summary>The farmer puts one Hay on an empty trough.</summary>
    void FillTrough(int slot, Point trough);
}
