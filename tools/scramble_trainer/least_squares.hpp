#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cube2048::tools {

/// Fits weights so that the weighted sum of each sample's amounts comes near its target.
class LeastSquares {
public:
    explicit LeastSquares(std::size_t size) : rows_(size, std::vector<double>(size + 1)) {}

    void add(std::span<const int> amounts, double target) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (amounts[i] != 0) {
                for (std::size_t j = 0; j < rows_.size(); ++j) {
                    rows_[i][j] += amounts[i] * amounts[j];
                }
                rows_[i].back() += amounts[i] * target;
            }
        }
    }

    /// Makes the samples so far count for this share of what they did.
    void fade(double share) {
        for (std::vector<double>& row : rows_) {
            for (double& sum : row) {
                sum *= share;
            }
        }
    }

    /// Each weight is pulled towards its `prior` as if by `shrinkage` samples, which also keeps the
    /// equations positive definite, so that elimination needs no pivoting.
    std::vector<double> solve(std::span<const std::int16_t> prior, double shrinkage) const {
        std::vector<std::vector<double>> rows = rows_;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i][i] += shrinkage;
            rows[i].back() += shrinkage * prior[i];
        }
        for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
                for (std::size_t j = pivot; j <= rows.size(); ++j) {
                    rows[i][j] -= factor * rows[pivot][j];
                }
            }
        }
        std::vector<double> weights(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            weights[i] = rows[i].back() / rows[i][i];
        }
        return weights;
    }

private:
    /// The normal equations, each with its right-hand side last.
    std::vector<std::vector<double>> rows_;
};

}  // namespace cube2048::tools
